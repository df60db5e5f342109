package grader.host;

import grader.wire.Reader;
import grader.wire.Writer;

/** A world's side of the runner: it reads a request, calls student code, and writes answers. */
public interface Driver {
  void drive(Session session, Reader request, Writer reply);
}
