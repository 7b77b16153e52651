import evenstep.Secret;
import java.io.ByteArrayOutputStream;

/** A library method does not come to expect secrets by implementing a marked interface. */
final class Borrowed {
  private interface Sink {
    void writeBytes(@Secret byte[] data);
  }

  private static final class Buffer extends ByteArrayOutputStream implements Sink {}

  static void direct(@Secret byte[] key, ByteArrayOutputStream out) {
    out.writeBytes(key); // secret-call
  }

  static void throughTheInterface(@Secret byte[] key) {
    Sink sink = new Buffer();
    sink.writeBytes(key); // secret-call
  }
}
