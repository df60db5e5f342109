import grader.guest.Stream;
import grader.species.RecordedCritters;
import grader.species.Species;
import grader.wire.Reader;
import java.util.List;
import simulator.Animal;
import simulator.Behavior;

/** A species played from its model's recording. The twin of recorded-behavior.ts. */
final class Recorded implements Behavior {

  private final RecordedCritters critters;
  private final boolean hasCallbacks;
  private final boolean readsPlace;
  private final List<String> opponents;

  Recorded(Reader request, Stream stream) {
    critters = new RecordedCritters(request, stream);
    hasCallbacks = request.flag();
    readsPlace = request.flag();
    opponents = List.of(Species.texts(request, request.integer()));
  }

  @Override
  public void born(Animal animal, int argumentList) {
    critters.born(animal.id, argumentList);
  }

  @Override
  public int act(Animal animal, int method, String opponent) {
    if (method > FIGHT && (!hasCallbacks || method == LOSE)) {
      return 0;
    }
    int index = opponent == null ? 0 : opponents.indexOf(opponent);
    int place = readsPlace ? View.nearestPlace(animal.senses) : 0;
    return critters.act(animal.id, method, place | (index < 0 ? opponents.size() - 1 : index));
  }

  @Override
  public String textOf(Animal animal) {
    return critters.textOf(animal.id);
  }

  @Override
  public void show(Animal animal) {}
}
