package simulator;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The buttons, the speed and the counts around a board. It serves any kind of world. */
public final class SimulatorWindow {

  /** In rounds a second. */
  private static final int[] SPEEDS = { 1, 2, 5, 10, 20, 30, 60, 120 };
  private static final int FIRST_SPEED = 3;

  private final ShownWorld world;
  private final JFrame frame;
  private final Board board;
  private final Timer timer = new Timer(1000 / SPEEDS[FIRST_SPEED], event -> playRound());
  private final JButton start = new JButton("Start");
  private final JButton stop = new JButton("Stop");
  private final JButton step = new JButton("Step");
  private final JCheckBox debug = new JCheckBox("Debug");
  private final JLabel roundLabel = new JLabel();
  private final Map<String, JLabel> countLabels = new LinkedHashMap<>();
  private int round;
  private boolean crashed;

  /** Opens a window, with the world stopped. Closing it ends the program. */
  public static void open(String title, ShownWorld world) {
    SwingUtilities.invokeLater(() -> new SimulatorWindow(title, world).frame.setVisible(true));
  }

  private SimulatorWindow(String title, ShownWorld world) {
    this.world = world;
    board = new Board(world.width(), world.height());
    frame = new JFrame(title);
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.add(board, BorderLayout.CENTER);
    frame.add(countsPanel(), BorderLayout.EAST);
    frame.add(controlsPanel(), BorderLayout.SOUTH);
    setRunning(false);
    redraw();
    frame.pack();
  }

  private JPanel controlsPanel() {
    start.addActionListener(event -> setRunning(true));
    stop.addActionListener(event -> setRunning(false));
    step.addActionListener(event -> {
      setRunning(false);
      playRound();
    });
    debug.addActionListener(event -> redraw());
    JSlider speed = new JSlider(0, SPEEDS.length - 1, FIRST_SPEED);
    speed.addChangeListener(event -> timer.setDelay(1000 / SPEEDS[speed.getValue()]));
    timer.setInitialDelay(0);
    JLabel speedLabel = new JLabel("Speed");
    speedLabel.setLabelFor(speed);

    JPanel panel = new JPanel();
    panel.add(start);
    panel.add(stop);
    panel.add(step);
    panel.add(speedLabel);
    panel.add(speed);
    panel.add(debug);
    return panel;
  }

  private JPanel countsPanel() {
    JPanel list = new JPanel(new GridLayout(0, 1, 0, 8));
    list.add(roundLabel);
    for (String species : world.counts().keySet()) {
      countLabels.put(species, new JLabel());
      list.add(countLabels.get(species));
    }
    JPanel panel = new JPanel(new BorderLayout());
    panel.setBorder(BorderFactory.createEmptyBorder(10, 12, 10, 12));
    panel.add(list, BorderLayout.NORTH);
    // The width is fixed, so that the board keeps its size as the numbers grow.
    panel.add(Box.createHorizontalStrut(120), BorderLayout.SOUTH);
    return panel;
  }

  private void setRunning(boolean running) {
    if (running) {
      timer.start();
    } else {
      timer.stop();
    }
    start.setEnabled(!running && !crashed);
    stop.setEnabled(running);
    step.setEnabled(!crashed);
  }

  private void playRound() {
    round++;
    try {
      world.playRound();
    } catch (RuntimeException | Error thrown) {
      showCrash(thrown);
    }
    redraw();
  }

  /** A round that is half played cannot go on. */
  private void showCrash(Throwable thrown) {
    crashed = true;
    setRunning(false);
    thrown.printStackTrace();
    JTextArea message = new JTextArea(
      "The world has stopped. " +
        thrown +
        placeOf(thrown) +
        "\nFix your code, compile it and run it again."
    );
    message.setEditable(false);
    message.setLineWrap(true);
    message.setForeground(Color.RED.darker());
    message.setBorder(BorderFactory.createEmptyBorder(6, 12, 6, 12));
    frame.add(message, BorderLayout.NORTH);
    frame.validate();
  }

  /** The first line outside the JDK, whose classes are all in modules, and outside an enum's valueOf. */
  private static String placeOf(Throwable thrown) {
    for (StackTraceElement call : thrown.getStackTrace()) {
      if (call.getModuleName() == null && !call.getMethodName().equals("valueOf")) {
        return " (" + call.getFileName() + ":" + call.getLineNumber() + ")";
      }
    }
    return "";
  }

  private void redraw() {
    roundLabel.setText("Round " + round);
    world
      .counts()
      .forEach((species, count) -> countLabels.get(species).setText(species + ": " + count));
    board.setMarks(world.marks(debug.isSelected()));
  }
}
