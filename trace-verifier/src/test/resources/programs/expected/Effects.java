package cases;

import evenstep.Secret;
import evenstep.runtime.Divide;
import evenstep.runtime.Lanes;
import evenstep.runtime.TwinResult;
import java.util.Random;

/** Side effects inside expressions, which must happen once and in their order. */
public final class Effects {
  private int position;
  private long total;
  private volatile int seen;
  private final int[] cells = new int[8];
  private byte small;

  public static long[] run(@Secret int key, int[] a, int n) {
    int keyTwin = Lanes.twin(key);
    int nTwin = Lanes.twin(n);
    Effects effectsResult = new Effects();
    long[] results = effectsResult.mix(key, keyTwin, a, n, nTwin);
    int oldN = n;
    int oldNTwin = nTwin;
    key = oldN;
    keyTwin = oldNTwin;
    long[] chosen;
    if (oldN > 0) {
      Lanes.confirm(oldNTwin > 0);
      chosen = results;
    } else {
      Lanes.refute(oldNTwin > 0);
      long element = results[0];
      long elementTwin = results[Lanes.position(0)];
      Lanes.check(element, elementTwin);
      long[] elementValue = new long[] {element};
      Lanes.check(elementValue[0], elementTwin);
      chosen = elementValue;
    }
    return chosen;
  }

  private int next() {
    TwinResult returned = new TwinResult();
    int result = nextInLanes(returned);
    Lanes.check(result, returned.of(result));
    return result;
  }

  /** {@code next} for callers that hand it the twins of its arguments. */
  private int nextInLanes(TwinResult twinResult) {
    int stored = position + 1;
    int storedTwin = Lanes.twin(position) + 1;
    Lanes.check(stored, storedTwin);
    position = stored;
    Lanes.check(position, storedTwin);
    int result = stored & 3;
    int resultTwin = storedTwin & 3;
    twinResult.set(resultTwin);
    return result;
  }

  private int[] cells() {
    int stored = position + 2;
    int storedTwin = Lanes.twin(position) + 2;
    Lanes.check(stored, storedTwin);
    position = stored;
    Lanes.check(position, storedTwin);
    return cells;
  }

  private static int either(Object object, int x, int xTwin, int y, int yTwin,
      TwinResult twinResult) {
    int result = object instanceof String ? x : y;
    int resultTwin = Lanes.twin(object instanceof String) ? xTwin : yTwin;
    twinResult.set(resultTwin);
    return result;
  }

  private long[] mix(int key, int keyTwin, int[] a, int n, int nTwin) {
    TwinResult returned = new TwinResult();
    int i = 0;
    int iTwin = Lanes.twin(0);
    int oldI = i;
    int oldITwin = iTwin;
    i++;
    iTwin = iTwin + Lanes.twin(1);
    int oldI2 = i;
    int oldITwin2 = iTwin;
    i++;
    iTwin = iTwin + Lanes.twin(1);
    int stored = a[oldI2] + key + i;
    int storedTwin = a[Lanes.checked(oldI2, oldITwin2)] + keyTwin + iTwin;
    Lanes.check(oldI, oldITwin);
    Lanes.check(stored, storedTwin);
    a[oldI] = stored;
    Lanes.check(a[oldI], storedTwin);
    int oldI3 = i;
    int oldITwin3 = iTwin;
    i = n & 1;
    iTwin = nTwin & 1;
    Lanes.check(oldI3, oldITwin3);
    Lanes.check(i, iTwin);
    a[oldI3] = i;
    Lanes.check(a[oldI3], iTwin);
    int oldKey = key;
    int oldKeyTwin = keyTwin;
    int oldKey2 = key;
    int oldKeyTwin2 = keyTwin;
    key++;
    keyTwin = keyTwin + Lanes.twin(1);
    key = key * 3;
    keyTwin = keyTwin * 3;
    int oldKeyValue = oldKey2 + key;
    int oldKeyValueTwin = oldKeyTwin2 + keyTwin;
    --key;
    keyTwin = keyTwin - Lanes.twin(1);
    key = oldKey + (oldKeyValue - key);
    keyTwin = oldKeyTwin + (oldKeyValueTwin - keyTwin);
    int nextResult = nextInLanes(returned);
    int nextResultTwin = returned.of(nextResult);
    int cellsEntry = cells[nextResult];
    int cellsEntryTwin = Lanes.twin(cells[Lanes.checked(nextResult, nextResultTwin)]);
    int positionValue = position;
    int positionValueTwin = Lanes.twin(position);
    int nextResult2 = nextInLanes(returned);
    int nextResultTwin2 = returned.of(nextResult2);
    int stored2 = cellsEntry + (positionValue + nextResult2 * key);
    int storedTwin2 = cellsEntryTwin + (positionValueTwin + nextResultTwin2 * keyTwin);
    Lanes.check(nextResult, nextResultTwin);
    Lanes.check(stored2, storedTwin2);
    cells[nextResult] = stored2;
    Lanes.check(cells[nextResult], storedTwin2);
    int[] cellsResult = cells();
    int positionValue2 = position & 7;
    int positionValueTwin2 = Lanes.twin(position) & 7;
    int cellsResultEntry = cellsResult[positionValue2];
    int cellsResultEntryTwin = Lanes.twin(cellsResult[Lanes.checked(positionValue2,
        positionValueTwin2)]);
    int[] cellsResult2 = cells();
    int nextResult3 = nextInLanes(returned);
    int nextResultTwin3 = returned.of(nextResult3);
    int cellsResultEntry2 = cellsResult2[nextResult3];
    int cellsResultEntryTwin2 = Lanes.twin(cellsResult2[Lanes.checked(nextResult3,
        nextResultTwin3)]);
    int stored3 = cellsResultEntry2 + 1;
    int storedTwin3 = cellsResultEntryTwin2 + 1;
    Lanes.check(nextResult3, nextResultTwin3);
    Lanes.check(stored3, storedTwin3);
    cellsResult2[nextResult3] = stored3;
    Lanes.check(cellsResult2[nextResult3], storedTwin3);
    int stored4 = cellsResultEntry ^ cellsResultEntry2 - key;
    int storedTwin4 = cellsResultEntryTwin ^ cellsResultEntryTwin2 - keyTwin;
    Lanes.check(positionValue2, positionValueTwin2);
    Lanes.check(stored4, storedTwin4);
    cellsResult[positionValue2] = stored4;
    Lanes.check(cellsResult[positionValue2], storedTwin4);
    byte smallValue = small;
    byte smallValueTwin = Lanes.twin(small);
    byte stored5 = (byte) (smallValue + 1);
    byte storedTwin5 = (byte) (smallValueTwin + 1);
    Lanes.check(stored5, storedTwin5);
    small = stored5;
    Lanes.check(small, storedTwin5);
    byte stored6 = (byte) (smallValue + key);
    byte storedTwin6 = (byte) (smallValueTwin + keyTwin);
    Lanes.check(stored6, storedTwin6);
    small = stored6;
    Lanes.check(small, storedTwin6);
    Lanes.check((long) stored6, (long) storedTwin6);
    total = stored6;
    Lanes.check(total, storedTwin6);
    int stored7 = small >>> 1;
    int storedTwin7 = Lanes.twin(small) >>> 1;
    Lanes.check(stored7, storedTwin7);
    small = (byte) stored7;
    Lanes.check(small, (byte) stored7);
    long totalValue = total;
    long totalValueTwin = Lanes.twin(total);
    int positionValue3 = position;
    int positionValueTwin3 = Lanes.twin(position);
    int stored8 = positionValue3 + 1;
    int storedTwin8 = positionValueTwin3 + 1;
    Lanes.check(stored8, storedTwin8);
    position = stored8;
    Lanes.check(position, storedTwin8);
    int stored9 = position;
    int storedTwin9 = Lanes.twin(position);
    Lanes.check(positionValue3 & 7, positionValueTwin3 & 7);
    Lanes.check(stored9, storedTwin9);
    cells[positionValue3 & 7] = stored9;
    Lanes.check(cells[positionValue3 & 7], storedTwin9);
    long stored10 = totalValue - stored9;
    long storedTwin10 = totalValueTwin - storedTwin9;
    Lanes.check(stored10, storedTwin10);
    total = stored10;
    Lanes.check(total, storedTwin10);
    seen += Lanes.checked(n, nTwin);
    char letter = 'a';
    char letterTwin = Lanes.twin('a');
    letter = (char) (Lanes.checked(letter, letterTwin) * 1.5);
    letterTwin = Lanes.twin(letter);
    short half = (short) key;
    short halfTwin = (short) keyTwin;
    half <<= i;
    halfTwin = (short) (halfTwin << iTwin);
    int chosen2;
    int chosenTwin;
    if (n > 2) {
      Lanes.confirm(nTwin > 2);
      int nextResult4 = nextInLanes(returned);
      int nextResultTwin4 = returned.of(nextResult4);
      chosen2 = nextResult4;
      chosenTwin = nextResultTwin4;
    } else {
      Lanes.refute(nTwin > 2);
      boolean chosen3;
      boolean chosenTwin2;
      if (n < 0) {
        Lanes.confirm(nTwin < 0);
        int nextResult5 = nextInLanes(returned);
        int nextResultTwin5 = returned.of(nextResult5);
        chosen3 = nextResult5 > 1;
        chosenTwin2 = nextResultTwin5 > 1;
      } else {
        Lanes.refute(nTwin < 0);
        chosen3 = false;
        chosenTwin2 = Lanes.twin(false);
      }
      int chosen4;
      int chosenTwin3;
      if (chosen3) {
        Lanes.confirm(chosenTwin2);
        int oldI4 = i;
        int oldITwin4 = iTwin;
        i++;
        iTwin = iTwin + Lanes.twin(1);
        chosen4 = oldI4;
        chosenTwin3 = oldITwin4;
      } else {
        Lanes.refute(chosenTwin2);
        chosen4 = -i;
        chosenTwin3 = -iTwin;
      }
      chosen2 = chosen4;
      chosenTwin = chosenTwin3;
    }
    int chosen = chosen2;
    int chosenTwin4 = chosenTwin;
    boolean chosen5;
    boolean chosenTwin5;
    if (n != 1) {
      Lanes.confirm(nTwin != 1);
      i += 2;
      iTwin = iTwin + Lanes.twin(2);
      chosen5 = i > 2;
      chosenTwin5 = iTwin > 2;
    } else {
      Lanes.refute(nTwin != 1);
      chosen5 = false;
      chosenTwin5 = Lanes.twin(false);
    }
    boolean chosen6;
    boolean chosenTwin6;
    if (chosen5) {
      Lanes.confirm(chosenTwin5);
      chosen6 = true;
      chosenTwin6 = Lanes.twin(true);
    } else {
      Lanes.refute(chosenTwin5);
      int nextResult6 = nextInLanes(returned);
      int nextResultTwin6 = returned.of(nextResult6);
      chosen6 = nextResult6 == 0;
      chosenTwin6 = nextResultTwin6 == 0;
    }
    boolean both = chosen6;
    boolean bothTwin = chosenTwin6;
    int[] successors = {1, 2, 3, 0};
    iTwin = Lanes.twin(successors[Lanes.checked(i & 3, iTwin & 3)]);
    i = successors[i & 3];
    iTwin = iTwin + successors[Lanes.checked(i, iTwin)];
    i += successors[i];
    int blank;
    if (Lanes.checked(n, nTwin) > 3 && (blank = next()) > 1) {
      key += blank;
      keyTwin = keyTwin + blank;
    }
    double scale = 1;
    int nextResult7 = nextInLanes(returned);
    int nextResultTwin7 = returned.of(nextResult7);
    scale += Lanes.checked(nextResult7, nextResultTwin7);
    Integer boxed = Lanes.checked(n, nTwin);
    boxed++;
    String text = "" + Lanes.checked(letter, letterTwin) + Lanes.checked(i, iTwin);
    text += Lanes.checked(n, nTwin);
    int[] cellsResult3 = cells();
    int iValue = i & 1;
    int iValueTwin = iTwin & 1;
    int cellsResultEntry3 = cellsResult3[iValue];
    int cellsResultEntryTwin3 = Lanes.twin(cellsResult3[Lanes.checked(iValue, iValueTwin)]);
    int nextResult8 = nextInLanes(returned);
    int nextResultTwin8 = returned.of(nextResult8);
    int oldI5 = i;
    int oldITwin5 = iTwin;
    i++;
    iTwin = iTwin + Lanes.twin(1);
    int eitherResult = either(Lanes.checked(n > 1, nTwin > 1) ? text : boxed, nextResult8,
        nextResultTwin8, oldI5, oldITwin5, returned);
    int eitherResultTwin = returned.of(eitherResult);
    int stored11 = cellsResultEntry3 + eitherResult;
    int storedTwin11 = cellsResultEntryTwin3 + eitherResultTwin;
    Lanes.check(iValue, iValueTwin);
    Lanes.check(stored11, storedTwin11);
    cellsResult3[iValue] = stored11;
    Lanes.check(cellsResult3[iValue], storedTwin11);
    int nextResult9 = nextInLanes(returned);
    int nextResultTwin9 = returned.of(nextResult9);
    Lanes.check(nextResult9, nextResultTwin9);
    Lanes.check(i, iTwin);
    int[] nextResultValue = new int[] {nextResult9, i};
    Lanes.check(nextResultValue[0], nextResultTwin9);
    Lanes.check(nextResultValue[1], iTwin);
    int oldI6 = i;
    int oldITwin6 = iTwin;
    i++;
    iTwin = iTwin + Lanes.twin(1);
    int nextResult10 = nextInLanes(returned);
    int nextResultTwin10 = returned.of(nextResult10);
    Lanes.check(oldI6, oldITwin6);
    Lanes.check(nextResult10, nextResultTwin10);
    int[] oldIValue = new int[] {oldI6, nextResult10};
    Lanes.check(oldIValue[0], oldITwin6);
    Lanes.check(oldIValue[1], nextResultTwin10);
    int[][] grid = new int[][] {nextResultValue, oldIValue};
    int[] row = grid[i & 1];
    Lanes.same(row, grid[iTwin & 1]);
    int stored12 = row[1] + Divide.quotient(a[n & 7], n - 4);
    int storedTwin12 = row[Lanes.position(1)]
        + Divide.quotient(Lanes.twin(a[Lanes.checked(n & 7, nTwin & 7)]), nTwin - 4);
    Lanes.check(stored12, storedTwin12);
    row[1] = stored12;
    Lanes.check(row[1], storedTwin12);
    long totalValue2 = total;
    long totalValueTwin2 = Lanes.twin(total);
    long oldScale = (long) scale;
    long oldScaleTwin = Lanes.twin(oldScale);
    long oldBoxed = boxed;
    long oldBoxedTwin = Lanes.twin((long) boxed);
    long hashCodeResult = text.hashCode();
    long hashCodeResultTwin = Lanes.twin((long) text.hashCode());
    int seenValue = seen;
    int seenValueTwin = Lanes.twin(seenValue);
    long element = both ? 1 : 0;
    long elementTwin = bothTwin ? 1 : 0;
    long element2 = cells[0] + cells[1] + cells[2] + cells[3];
    long elementTwin2 = cells[Lanes.position(0)] + cells[Lanes.position(1)]
        + cells[Lanes.position(2)] + cells[Lanes.position(3)];
    long element3 = grid[0][1];
    long elementTwin3 = grid[0][Lanes.position(1)];
    long element4 = grid[1][1];
    long elementTwin4 = grid[1][Lanes.position(1)];
    long element5 = position;
    long elementTwin5 = Lanes.twin((long) position);
    Lanes.check((long) key, (long) keyTwin);
    Lanes.check(totalValue2, totalValueTwin2);
    Lanes.check((long) letter, (long) letterTwin);
    Lanes.check((long) half, (long) halfTwin);
    Lanes.check((long) chosen, (long) chosenTwin4);
    Lanes.check(element, elementTwin);
    Lanes.check(oldScale, oldScaleTwin);
    Lanes.check(oldBoxed, oldBoxedTwin);
    Lanes.check(hashCodeResult, hashCodeResultTwin);
    Lanes.check((long) seenValue, (long) seenValueTwin);
    Lanes.check(element2, elementTwin2);
    Lanes.check(element3, elementTwin3);
    Lanes.check(element4, elementTwin4);
    Lanes.check(element5, elementTwin5);
    long[] keyValue = new long[] {key, totalValue2, letter, half, chosen, element, oldScale,
        oldBoxed, hashCodeResult, seenValue, element2, element3, element4, element5};
    Lanes.check(keyValue[0], keyTwin);
    Lanes.check(keyValue[1], totalValueTwin2);
    Lanes.check(keyValue[2], letterTwin);
    Lanes.check(keyValue[3], halfTwin);
    Lanes.check(keyValue[4], chosenTwin4);
    Lanes.check(keyValue[5], elementTwin);
    Lanes.check(keyValue[6], oldScaleTwin);
    Lanes.check(keyValue[7], oldBoxedTwin);
    Lanes.check(keyValue[8], hashCodeResultTwin);
    Lanes.check(keyValue[9], seenValueTwin);
    Lanes.check(keyValue[10], elementTwin2);
    Lanes.check(keyValue[11], elementTwin3);
    Lanes.check(keyValue[12], elementTwin4);
    Lanes.check(keyValue[13], elementTwin5);
    return keyValue;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(), pub.ints(7).toArray(), pub.nextInt(9) - 1};
  }
}
