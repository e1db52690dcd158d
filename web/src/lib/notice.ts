export interface Notice {
  message: string;
  /**
   * Distinguishes notices with the same text but different actions. Without it, duplicates are shown once.
   */
  id?: string;
  tone?: 'success' | 'error';
  action?: { label: string; run: () => void };
  /** The bottom left, unless given. */
  position?: 'top-right';
  /** Milliseconds. */
  showFor?: number;
}
