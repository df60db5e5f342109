import java.util.Map;
import java.util.Random;

/** Plays the starter's world with no window, and prints how the Hippos stand. */
public class Headless {

  public static void main(String[] args) {
    CritterModel model = new CritterModel(
      CritterFrame.RULES,
      CritterFrame.POINTS,
      20,
      20,
      Map.of(Hippo.class, 25, Husky.class, 25),
      new Random(1)
    );
    for (int round = 0; round < 100; round++) {
      model.playRound();
      model.marks(false);
    }
    System.out.print(model.counts().get("Hippo alive") + " " + model.counts().get("Hippo score"));
  }
}
