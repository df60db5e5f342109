package simulator;

/** The simulator's side of one critter. */
public final class Animal {

  /** Ids count the births of all species. */
  public final int id;

  public final int species;
  public final Senses senses = new Senses();

  /** It is y * width + x. */
  public int square;

  /** As of the latest redraw. */
  public String text;

  public boolean alive = true;

  /** The rounds that are left of each. */
  public int sleep;

  public int mating;

  int meals;

  /** It stays set after the mating, because a critter mates only once. */
  Animal partner;

  Animal(int id, int species) {
    this.id = id;
    this.species = species;
  }
}
