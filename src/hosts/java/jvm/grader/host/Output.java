package grader.host;

import grader.wire.Writer;
import java.io.OutputStream;

/** Keeps the start of what student code prints and drops the rest. */
final class Output extends OutputStream {
  private final byte[] kept;
  private volatile int length;

  Output(int limit) {
    kept = new byte[limit];
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) {
    int taken = Math.min(count, kept.length - length);
    if (taken > 0) {
      System.arraycopy(bytes, offset, kept, length, taken);
      length += taken;
    }
  }

  void writeTo(Writer reply) {
    reply.bytes(kept, length);
  }
}
