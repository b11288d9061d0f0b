/** The tile that a key moves the focus to, on a board shown `columns` wide. */
export function tileForKey(
  event: KeyboardEvent,
  from: number,
  count: number,
  columns: number,
): number | undefined {
  if (event.altKey || event.shiftKey) return undefined;
  const forward = getComputedStyle(event.target as Element).direction === 'rtl' ? -1 : 1;
  const whole = event.ctrlKey || event.metaKey;
  const rowStart = from - (from % columns);
  const rowEnd = Math.min(rowStart + columns, count) - 1;
  const along = (step: number): number => Math.max(rowStart, Math.min(from + step, rowEnd));
  const moves: Record<string, number> = {
    ArrowLeft: along(-forward),
    ArrowRight: along(forward),
    ArrowUp: from < columns ? from : from - columns,
    ArrowDown: from + columns < count ? from + columns : from,
    Home: whole ? 0 : rowStart,
    End: whole ? count - 1 : rowEnd,
  };
  return moves[event.key];
}
