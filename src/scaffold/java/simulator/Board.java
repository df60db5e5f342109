package simulator;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.JPanel;

/** Draws the squares of a world, as large as the window allows. */
final class Board extends JPanel {

  private static final long serialVersionUID = 1;

  /** Halfway between black and white in contrast, so that critters of both colors stand out. */
  private static final Color GROUND = new Color(0x6d9591);

  private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 16);
  /** The side of a square, in the font's units. The drawing is then scaled to fit. */
  private static final int SIDE = 16;
  private static final Dimension USUAL_SIZE = new Dimension(900, 600);

  private final int columns;
  private final int rows;
  private transient List<ShownWorld.Mark> marks = List.of();

  Board(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    double side = sideIn(USUAL_SIZE);
    setPreferredSize(new Dimension((int) (columns * side), (int) (rows * side)));
  }

  void setMarks(List<ShownWorld.Mark> marks) {
    this.marks = marks;
    repaint();
  }

  private double sideIn(Dimension size) {
    return Math.min(size.getWidth() / columns, size.getHeight() / rows);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    double scale = sideIn(getSize()) / SIDE;
    pen.scale(scale, scale);
    pen.setColor(GROUND);
    pen.fillRect(0, 0, columns * SIDE, rows * SIDE);
    pen.setFont(FONT);
    for (ShownWorld.Mark mark : marks) {
      draw((Graphics2D) pen.create(), mark);
    }
    pen.dispose();
  }

  /** A long text is made narrower, so that it stays close to its own square. */
  private static void draw(Graphics2D pen, ShownWorld.Mark mark) {
    FontMetrics metrics = pen.getFontMetrics();
    int width = Math.max(1, metrics.stringWidth(mark.text()));
    pen.translate((mark.x() + 0.5) * SIDE, (mark.y() + 0.5) * SIDE);
    pen.scale(Math.min(1, (1.3 * SIDE) / width), 1);
    pen.translate(-width / 2.0, (metrics.getAscent() - metrics.getDescent()) / 2.0);
    // Without a shadow, a gray critter would not show on the ground.
    pen.setColor(Color.BLACK);
    pen.drawString(mark.text(), 1, 1);
    pen.setColor(mark.color());
    pen.drawString(mark.text(), 0, 0);
    pen.dispose();
  }
}
