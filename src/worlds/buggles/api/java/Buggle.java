import grader.buggles.Board;
import grader.buggles.BuggleState;
import grader.buggles.Grid;
import grader.buggles.Log;
import grader.buggles.Log.Op;
import grader.buggles.RunContext;
import java.awt.Color;
import java.awt.Point;

/**
 * A creature that walks a grid, paints it and moves bagels. No method here calls one that a student
 * can override, and all that is not public is private, so that a subclass may use any other name.
 */
public class Buggle {

  static {
    RunContext.complaints = BuggleException::new;
  }

  private final Board board;
  private final BuggleState state;

  public Buggle() {
    this(RunContext.now.current, 1, 1);
  }

  public Buggle(int x, int y) {
    this(RunContext.now.current, x, y);
  }

  public Buggle(Color color) {
    this(boardFor(color), 1, 1);
    recolor(color);
  }

  public Buggle(BuggleWorld world) {
    this(RunContext.now.boards.getOrDefault(world, boardFor(world)), 1, 1);
  }

  private Buggle(Board board, int x, int y) {
    RunContext.now.countCall();
    board.requireCell("Buggle", x, y, Log.NOBODY);
    this.board = board;
    state = board.addBuggle(x, y);
  }

  public void forward() {
    walk(1, false);
  }

  public void forward(int n) {
    walk(n, false);
  }

  public void backward() {
    walk(1, true);
  }

  public void backward(int n) {
    walk(n, true);
  }

  public void left() {
    turn(3);
  }

  public void right() {
    turn(1);
  }

  public void brushDown() {
    brush(true);
  }

  public void brushUp() {
    brush(false);
  }

  public boolean isBrushDown() {
    return look().brushDown;
  }

  public void setBrushDown(boolean down) {
    brush(down);
  }

  public boolean isFacingWall() {
    use();
    return answer(Log.ASKS_WALL, board.grid.hasWall(state.x, state.y, state.heading));
  }

  public boolean isOverBagel() {
    return answer(Log.ASKS_BAGEL, board.grid.bagels.contains(use().key()));
  }

  public boolean withCompanion() {
    return board.hasCompanion(look());
  }

  public Color getCellColor() {
    Color color = board.grid.colors.getOrDefault(use().key(), Color.WHITE);
    board.note(Op.QUERY, state.id, Log.ASKS_COLOR, Grid.rgbOf(color));
    return color;
  }

  public void paintCell(Color color) {
    paint("paintCell", color);
  }

  public void setCellColor(Color color) {
    paint("setCellColor", color);
  }

  public void dropBagel() {
    if (!board.grid.bagels.add(use().key())) {
      throw complaint("dropBagel: already a bagel in this cell!");
    }
    board.note(Op.DROP_BAGEL, state.id, 0, 0);
  }

  public void pickUpBagel() {
    if (!board.grid.bagels.remove(use().key())) {
      throw complaint("pickUpBagel: no bagel to pick up!");
    }
    board.note(Op.PICK_UP_BAGEL, state.id, 0, 0);
  }

  public void dropInt(int n) {
    board.write(use(), Integer.toString(n));
  }

  public void dropString(String text) {
    board.write(use(), board.given("dropString", text, state.id));
  }

  public boolean isOverString() {
    return !textUnder(look()).isEmpty();
  }

  public boolean isOverInt() {
    return Grid.isInt(textUnder(look()));
  }

  public String pickUpString() {
    String text = textUnder(use());
    if (text.isEmpty()) {
      throw complaint("pickUpString: no string to pick up!");
    }
    board.write(state, "");
    return text;
  }

  public int pickUpInt() {
    String text = textUnder(use());
    if (!Grid.isInt(text)) {
      throw complaint("pickUpInt: no int to pick up!");
    }
    board.write(state, "");
    return Integer.parseInt(text);
  }

  public Location getPosition() {
    look();
    return new Location(state.x, state.y);
  }

  public void setPosition(Point point) {
    board.given("setPosition", point, use().id);
    if (!board.mayJump) {
      throw complaint("SETPOSITION: Not allowed in this exercise");
    }
    board.requireCell("SETPOSITION", point.x, point.y, state.id);
    state.x = point.x;
    state.y = point.y;
    board.note(Op.JUMP, state.id, state.x, state.y);
  }

  public Direction getHeading() {
    return Direction.values()[look().heading];
  }

  public void setHeading(Direction heading) {
    state.heading = board.given("setHeading", heading, use().id).ordinal();
    board.note(Op.FACE, state.id, state.heading, 0);
  }

  public Color getColor() {
    return look().color;
  }

  public void setColor(Color color) {
    recolor(board.given("setColor", color, use().id));
  }

  @Override
  public String toString() {
    look();
    return String.format(
      "[position = (%d, %d); heading = %s; color = %s; brushDown? %b]",
      state.x,
      state.y,
      Direction.values()[state.heading],
      state.color,
      state.brushDown
    );
  }

  private static Board boardFor(Object argument) {
    if (argument == null) {
      RunContext.now.countCall();
    }
    RunContext.now.current.given("Buggle", argument, Log.NOBODY);
    return RunContext.now.current;
  }

  private BuggleState use() {
    RunContext.now.countCall();
    board.use(state);
    return state;
  }

  private BuggleState look() {
    board.note(Op.QUERY, use().id, Log.ASKS_OTHER, 0);
    return state;
  }

  private boolean answer(int question, boolean answer) {
    board.note(Op.QUERY, state.id, question, answer ? 1 : 0);
    return answer;
  }

  private RuntimeException complaint(String message) {
    return board.complaint(message, state.id);
  }

  private void walk(int n, boolean backward) {
    if (n == 0) {
      look();
    }
    for (long left = Math.abs((long) n); left > 0; left--) {
      board.step(use(), backward != n < 0);
    }
  }

  private void turn(int quarters) {
    state.heading = (use().heading + quarters) & 3;
    board.note(Op.TURN, state.id, quarters, 0);
  }

  private void brush(boolean down) {
    use().brushDown = down;
    board.note(Op.BRUSH, state.id, down ? 1 : 0, 0);
  }

  private void recolor(Color color) {
    state.color = color;
    board.note(Op.COLOR, state.id, Grid.rgbOf(color), 0);
  }

  private void paint(String method, Color color) {
    board.grid.colors.put(use().key(), board.given(method, color, state.id));
    board.note(Op.PAINT, state.id, Grid.rgbOf(color), 0);
  }

  private String textUnder(BuggleState at) {
    return board.grid.texts.getOrDefault(at.key(), "");
  }
}
