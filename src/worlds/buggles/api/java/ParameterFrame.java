import grader.buggles.Fields;
import grader.buggles.RunContext;
import java.awt.Color;
import java.util.Map;

/**
 * A world's named parameters and results. It opens no window. A parameter is what the world sets,
 * unless the assignment or critter-grader watch gives another value.
 */
public class ParameterFrame {

  static {
    RunContext.complaints = BuggleException::new;
  }

  private final Fields parameters;
  private final Fields results;

  public ParameterFrame(String title, String[] parameterNames, String[] resultNames) {
    RunContext run = RunContext.now;
    parameters = new Fields("parameter", parameterNames, run.givenParameters, run.parameters);
    results = new Fields("result", resultNames, Map.of(), run.results);
  }

  public ParameterFrame(String title, String[] parameterNames) {
    this(title, parameterNames, new String[0]);
  }

  public ParameterFrame(String title, int x, int y, String[] parameterNames) {
    this(title, parameterNames);
  }

  public ParameterFrame(String title, int x, int y, String[] parameterNames, String[] resultNames) {
    this(title, parameterNames, resultNames);
  }

  public ParameterFrame(
    String title,
    int x,
    int y,
    int width,
    int height,
    String[] parameterNames
  ) {
    this(title, parameterNames);
  }

  public ParameterFrame(
    String title,
    int x,
    int y,
    int width,
    int height,
    String[] parameterNames,
    String[] resultNames
  ) {
    this(title, parameterNames, resultNames);
  }

  public int getIntParam(String name) {
    return parameters.integer(name);
  }

  public void setIntParam(String name, int value) {
    parameters.set(name, value);
  }

  public double getDoubleParam(String name) {
    return parameters.number(name);
  }

  public void setDoubleParam(String name, double value) {
    parameters.set(name, value);
  }

  public boolean getBooleanParam(String name) {
    return parameters.flag(name);
  }

  public void setBooleanParam(String name, boolean value) {
    parameters.set(name, value);
  }

  public String getStringParam(String name) {
    return parameters.text(name);
  }

  public void setStringParam(String name, String value) {
    parameters.set(name, value);
  }

  public Color getColorParam(String name) {
    return parameters.color(name);
  }

  public void setColorParam(String name, Color value) {
    parameters.set(name, value);
  }

  public int getIntResult(String name) {
    return results.integer(name);
  }

  public void setIntResult(String name, int value) {
    results.set(name, value);
  }

  public double getDoubleResult(String name) {
    return results.number(name);
  }

  public void setDoubleResult(String name, double value) {
    results.set(name, value);
  }

  public boolean getBooleanResult(String name) {
    return results.flag(name);
  }

  public void setBooleanResult(String name, boolean value) {
    results.set(name, value);
  }

  public String getStringResult(String name) {
    return results.text(name);
  }

  public void setStringResult(String name, String value) {
    results.set(name, value);
  }

  public Color getColorResult(String name) {
    return results.color(name);
  }

  public void setColorResult(String name, Color value) {
    results.set(name, value);
  }

  // With no window, these do nothing.

  public void show() {}

  public void hide() {}

  public void setVisible(boolean visible) {}

  public void toFront() {}

  public void repaint() {}

  public void pack() {}

  public void dispose() {}

  public void setSize(int width, int height) {}

  public void setLocation(int x, int y) {}
}
