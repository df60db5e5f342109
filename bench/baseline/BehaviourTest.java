import org.junit.Test;

/** The tests of Behaviour, as JUnit runs them. */
public class BehaviourTest {

  @Test
  public void bear() throws ReflectiveOperationException {
    Behaviour.bear();
  }

  @Test
  public void lion() throws ReflectiveOperationException {
    Behaviour.lion();
  }

  @Test
  public void tiger() throws ReflectiveOperationException {
    Behaviour.tiger();
  }

  @Test
  public void husky() throws ReflectiveOperationException {
    Behaviour.husky();
  }
}
