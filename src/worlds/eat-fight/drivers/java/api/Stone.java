import java.awt.Color;

/** Never moves, and always roars. */
public class Stone extends Critter {

  @Override
  public Attack fight(String opponent) {
    return Attack.ROAR;
  }

  @Override
  public Color getColor() {
    return Color.GRAY;
  }

  @Override
  public String toString() {
    return "S";
  }
}
