import org.junit.Test;

/** The tests of Behaviour, as JUnit runs them. */
public class BehaviourTest {

  @Test
  public void antSet() throws ReflectiveOperationException {
    Behaviour.main(new String[0]);
  }
}
