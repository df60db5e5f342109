package grader.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Builds one reply. It allocates nothing while it stays within its first capacity. */
public final class Writer {

  private ByteBuffer buffer;

  public Writer(int capacity) {
    buffer = ByteBuffer.allocate(capacity + 4)
      .order(ByteOrder.LITTLE_ENDIAN)
      .position(4);
  }

  public Writer integer(int value) {
    reserve(4).putInt(value);
    return this;
  }

  public Writer bytes(byte[] bytes, int count) {
    integer(count).reserve(count).put(bytes, 0, count);
    return this;
  }

  public Writer text(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return bytes(bytes, bytes.length);
  }

  public Writer ints(int[] values, int count) {
    integer(4 * count)
      .reserve(4 * count)
      .asIntBuffer()
      .put(values, 0, count);
    buffer.position(buffer.position() + 4 * count);
    return this;
  }

  ByteBuffer frame() {
    return buffer.putInt(0, buffer.position() - 4);
  }

  private ByteBuffer reserve(int count) {
    if (buffer.remaining() < count) {
      int capacity = Math.max(2 * buffer.capacity(), buffer.position() + count + 8192);
      buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }
}
