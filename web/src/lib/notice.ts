export interface Notice {
  message: string;
  /** For notices that may read alike and yet act on different things. Without it, the same words are shown once. */
  id?: string;
  tone?: 'success' | 'error';
  action?: { label: string; run: () => void };
  /** The bottom left, unless given. */
  position?: 'top-right';
  /** Milliseconds. */
  showFor?: number;
}
