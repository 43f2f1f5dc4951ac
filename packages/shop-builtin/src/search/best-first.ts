// Sorts only as much of a ranking as is read, with a binary heap.

/** Above any product's number. A key is points and number in one double, so that it needs no table to be compared. */
const NUMBERS = 2 ** 27;
const STEPS_IN_A_POINT = 2 ** 16;

function sink(heap: Float64Array, start: number, size: number): void {
  const key = heap[start] as number;
  let at = start;
  for (let child = at * 2 + 1; child < size; at = child, child = at * 2 + 1) {
    if (child + 1 < size && (heap[child + 1] as number) > (heap[child] as number)) child++;
    if (key > (heap[child] as number)) break;
    heap[at] = heap[child] as number;
  }
  heap[at] = key;
}

/** Of equal points, the lower number comes first. `points` is by product number, and may change once this returns. */
export function bestFirst(numbers: Uint32Array, points: Float32Array): Iterable<number> {
  const heap = new Float64Array(numbers.length);
  for (let at = 0; at < heap.length; at++) {
    const number = numbers[at] as number;
    heap[at] = Math.round((points[number] as number) * STEPS_IN_A_POINT) * NUMBERS + (NUMBERS - 1 - number);
  }
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(heap, at, heap.length);
  const sorted: number[] = [];
  return {
    *[Symbol.iterator]() {
      for (let at = 0; at < heap.length; at++) {
        if (at === sorted.length) {
          sorted.push(NUMBERS - 1 - ((heap[0] as number) % NUMBERS));
          const size = heap.length - sorted.length;
          heap[0] = heap[size] as number;
          sink(heap, 0, size);
        }
        yield sorted[at] as number;
      }
    },
  };
}
