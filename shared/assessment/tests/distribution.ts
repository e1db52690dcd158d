const MOST_BANDS = 25;

const WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000];

/** Counts marks in bands of one round width, from 0 or the lowest up to the paper's total. */
export function distributionOf(marks: number[], maxMarks: number) {
  if (marks.length === 0) return [];
  const lowest = marks.reduce((least, each) => Math.min(least, each), 0);
  const width = WIDTHS.find((each) => (maxMarks - lowest) / each <= MOST_BANDS) ?? maxMarks;
  const first = Math.floor(lowest / width);
  const bands = Array.from({ length: Math.ceil(maxMarks / width) - first }, (_, at) => ({
    from: (first + at) * width,
    to: Math.min(maxMarks, (first + at + 1) * width),
    count: 0,
  }));
  for (const each of marks) {
    const band = bands[Math.min(bands.length - 1, Math.floor(each / width) - first)];
    if (band) band.count++;
  }
  return bands;
}
