import java.awt.Color;

/** A buggle that does one thing over and over. Each method does the one before it twice. */
public class TickBuggle extends Buggle {

  public TickBuggle() {}

  public TickBuggle(int x, int y) {
    super(x, y);
  }

  public TickBuggle(Color color) {
    super(color);
  }

  public TickBuggle(BuggleWorld world) {
    super(world);
  }

  public void tick() {}

  public void tick2() {
    tick();
    tick();
  }

  public void tick4() {
    tick2();
    tick2();
  }

  public void tick8() {
    tick4();
    tick4();
  }

  public void tick16() {
    tick8();
    tick8();
  }

  public void tick32() {
    tick16();
    tick16();
  }

  public void tick64() {
    tick32();
    tick32();
  }

  public void tick128() {
    tick64();
    tick64();
  }

  public void tick256() {
    tick128();
    tick128();
  }

  public void tick512() {
    tick256();
    tick256();
  }

  public void tick1024() {
    tick512();
    tick512();
  }
}
