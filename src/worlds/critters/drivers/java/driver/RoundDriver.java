import grader.host.Driver;
import grader.host.Session;
import grader.species.Species;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.List;

/** Keeps one whole world from request to request, and plays a round in each: see next-round.ts. */
public final class RoundDriver implements Driver {

  private Match match;
  private int held;

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    int world = request.integer();
    if (request.flag()) {
      held = world;
      open(session, request);
    } else if (held == world) {
      match.resume(session);
      match.simulator.playRound();
    }
    reply.integer(held == world ? 1 : 0);
    if (held == world) {
      match.writeTo(reply);
    }
  }

  /** Reads what worldsRequest writes for one match. */
  private void open(Session session, Reader request) {
    // The last world's critters must not count against this one's memory.
    match = null;
    // The kind of request, which is always for worlds.
    request.integer();
    CritterApi api = new CritterApi(Species.texts(request, request.integer()));
    List<Species> species = Species.readAll(api, request);
    // The number of matches.
    request.integer();
    match = new Match(session, species, 0, api.edition, request);
  }
}
