// Sorts only as much of a ranking as is read, with a binary heap.

/** Of equal points, the lower number comes first. `points` is by product number. It uses `heap` up. */
export function* bestFirst(heap: Uint32Array, points: Float32Array): Generator<number> {
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(heap, points, at, heap.length);
  for (let size = heap.length - 1; size >= 0; size--) {
    yield heap[0] as number;
    heap[0] = heap[size] as number;
    sink(heap, points, 0, size);
  }
}

function isBefore(points: Float32Array, a: number, b: number): boolean {
  return (points[a] as number) > (points[b] as number) || (points[a] === points[b] && a < b);
}

function sink(heap: Uint32Array, points: Float32Array, start: number, size: number): void {
  const number = heap[start] as number;
  let at = start;
  for (let child = at * 2 + 1; child < size; at = child, child = at * 2 + 1) {
    if (child + 1 < size && isBefore(points, heap[child + 1] as number, heap[child] as number)) child++;
    if (isBefore(points, number, heap[child] as number)) break;
    heap[at] = heap[child] as number;
  }
  heap[at] = number;
}
