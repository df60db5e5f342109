import simulator.PackedView;

/** A view, in the API's types. Each move gets a new one, so a critter may keep it. */
class View extends PackedView implements CritterInfo {

  private static final Critter.Neighbor[] NEIGHBORS = Critter.Neighbor.values();
  private static final Critter.Direction[] HEADINGS = {
    Critter.Direction.NORTH,
    Critter.Direction.EAST,
    Critter.Direction.SOUTH,
    Critter.Direction.WEST,
  };

  View(int bits) {
    super(bits);
  }

  @Override
  public Critter.Neighbor getFront() {
    return NEIGHBORS[neighborAt(0)];
  }

  @Override
  public Critter.Neighbor getRight() {
    return NEIGHBORS[neighborAt(1)];
  }

  @Override
  public Critter.Neighbor getBack() {
    return NEIGHBORS[neighborAt(2)];
  }

  @Override
  public Critter.Neighbor getLeft() {
    return NEIGHBORS[neighborAt(3)];
  }

  @Override
  public Critter.Direction getDirection() {
    return HEADINGS[heading()];
  }

  @Override
  public Critter.Direction getFrontDirection() {
    return HEADINGS[neighborHeadingAt(0)];
  }

  @Override
  public Critter.Direction getRightDirection() {
    return HEADINGS[neighborHeadingAt(1)];
  }

  @Override
  public Critter.Direction getBackDirection() {
    return HEADINGS[neighborHeadingAt(2)];
  }

  @Override
  public Critter.Direction getLeftDirection() {
    return HEADINGS[neighborHeadingAt(3)];
  }
}
