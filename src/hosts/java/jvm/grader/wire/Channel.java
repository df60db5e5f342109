package grader.wire;

import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/** The host's connection to the grader. It bypasses System.out, which belongs to student code. */
public final class Channel {

  /** The first number of a reply, as in wire.ts. */
  public static final int ANSWERED = 0;

  public static final int FINAL = 1;
  public static final int CORRUPTED = 2;

  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final PrintStream STDERR = System.err;

  private Channel() {}

  /**
   * Answers requests on a thread of their own. This one goes on reading, so that the host ends as
   * soon as the grader does, even while it is stuck in a request.
   */
  public static void serve(long stackBytes, Function<Reader, Writer> answer) {
    LinkedBlockingQueue<byte[]> requests = new LinkedBlockingQueue<>();
    Runnable work = () -> {
      try {
        send(new Writer(0));
        while (true) {
          send(answer.apply(new Reader(requests.take())));
        }
      } catch (Throwable failure) {
        die(failure);
      }
    };
    new Thread(null, work, "work", stackBytes).start();
    try (DataInputStream in = new DataInputStream(new FileInputStream(FileDescriptor.in))) {
      while (true) {
        byte[] frame = new byte[Integer.reverseBytes(in.readInt())];
        in.readFully(frame);
        requests.put(frame);
      }
    } catch (Throwable failure) {
      die(failure);
    }
  }

  /** Sends a reply and ends the host, with no chance for another reply to follow it. */
  public static synchronized void sendLast(Writer reply) {
    send(reply);
    Runtime.getRuntime().halt(0);
  }

  private static synchronized void send(Writer reply) {
    ByteBuffer frame = reply.frame();
    try {
      OUT.write(frame.array(), 0, frame.position());
    } catch (IOException failure) {
      die(failure);
    }
  }

  private static void die(Throwable failure) {
    try {
      STDERR.println(failure);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
