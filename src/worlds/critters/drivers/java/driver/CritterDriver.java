import grader.host.Session;
import grader.species.Api;
import grader.species.Species;
import grader.species.SpeciesDriver;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.List;

/** The shared driver, with this world's API and its simulator. */
public final class CritterDriver extends SpeciesDriver {

  @Override
  protected Api apiFor(String[] settings) {
    return new CritterApi(settings);
  }

  @Override
  protected void playWorld(
    Session session,
    Api api,
    List<Species> species,
    int batch,
    Reader request,
    Writer reply
  ) {
    Match match = new Match(session, species, batch, ((CritterApi) api).edition, request);
    for (int round = 0; round < match.rounds; round++) {
      match.simulator.playRound();
    }
    match.writeTo(reply);
  }
}
