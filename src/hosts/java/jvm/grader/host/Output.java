package grader.host;

import grader.wire.Writer;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Keeps the start of what student code prints and drops the rest. */
final class Output extends OutputStream {

  private final byte[] kept;
  private volatile int length;

  Output(int limit) {
    kept = new byte[limit];
  }

  @Override
  public void write(int value) {
    write(new byte[] { (byte) value }, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) {
    int taken = Math.min(count, kept.length - length);
    if (taken > 0) {
      System.arraycopy(bytes, offset, kept, length, taken);
      length += taken;
    }
  }

  /** Text that will be dropped is not encoded, so that printing does not make right code slow. */
  PrintStream newStream() {
    return new PrintStream(this, false, StandardCharsets.UTF_8) {
      @Override
      public void print(String text) {
        if (length < kept.length) {
          super.print(text);
        }
      }

      @Override
      public void println(String text) {
        if (length < kept.length) {
          super.println(text);
        }
      }
    };
  }

  void writeTo(Writer reply) {
    reply.bytes(kept, length);
  }
}
