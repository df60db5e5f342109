package grader.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads one request. The format is described in wire.ts. */
public final class Reader {

  private final ByteBuffer buffer;

  Reader(byte[] frame) {
    buffer = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
  }

  public int integer() {
    return buffer.getInt();
  }

  public boolean flag() {
    return integer() != 0;
  }

  public byte[] bytes() {
    byte[] bytes = new byte[integer()];
    buffer.get(bytes);
    return bytes;
  }

  public String text() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  public int[] ints() {
    int[] values = new int[integer() / 4];
    buffer.asIntBuffer().get(values);
    buffer.position(buffer.position() + 4 * values.length);
    return values;
  }
}
