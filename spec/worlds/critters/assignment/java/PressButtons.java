import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/**
 * Runs CritterMain and does what each argument says: a button's name, "fastest", "await:TEXT",
 * "texts" to print what the window says, "pixels" to print a hash of the board, or "save:FILE".
 */
public class PressButtons {

  private static <T> List<T> all(Class<T> type, Component from) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(from)) {
      found.add(type.cast(from));
    }
    if (from instanceof Container container) {
      for (Component child : container.getComponents()) {
        found.addAll(all(type, child));
      }
    }
    return found;
  }

  private static String textsOf(Frame window) throws Exception {
    List<String> texts = new ArrayList<>();
    SwingUtilities.invokeAndWait(() -> {
      all(JLabel.class, window).forEach(label -> texts.add(label.getText()));
      all(JTextArea.class, window).forEach(area -> texts.add(area.getText().replace('\n', ' ')));
    });
    return String.join("|", texts);
  }

  private static BufferedImage pictureOf(Frame window) throws Exception {
    Robot robot = new Robot();
    robot.waitForIdle();
    return robot.createScreenCapture(window.getBounds());
  }

  private static void obey(Frame window, String order) throws Exception {
    String detail = order.substring(order.indexOf(':') + 1);
    if (order.equals("texts")) {
      System.out.println(textsOf(window));
    } else if (order.equals("pixels")) {
      System.out.println(Arrays.hashCode(pictureOf(window).getRGB(0, 0, 500, 500, null, 0, 500)));
    } else if (order.startsWith("save:")) {
      ImageIO.write(pictureOf(window), "png", new File(detail));
    } else if (order.startsWith("await:")) {
      while (!textsOf(window).matches(".*" + detail + ".*")) {
        Thread.sleep(10);
      }
    } else if (order.equals("fastest")) {
      JSlider speed = all(JSlider.class, window).get(0);
      SwingUtilities.invokeAndWait(() -> speed.setValue(speed.getMaximum()));
    } else {
      List<AbstractButton> buttons = all(AbstractButton.class, window);
      buttons.removeIf(button -> !button.getText().equals(order));
      SwingUtilities.invokeAndWait(() -> buttons.get(0).doClick(0));
    }
  }

  public static void main(String[] orders) {
    try {
      CritterMain.main(new String[0]);
      SwingUtilities.invokeAndWait(() -> {});
      for (String order : orders) {
        obey(Frame.getFrames()[0], order);
      }
      System.exit(0);
    } catch (Exception failure) {
      failure.printStackTrace();
      System.exit(1);
    }
  }
}
