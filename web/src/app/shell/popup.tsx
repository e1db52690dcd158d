import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { PageLoader } from '@/ui/page-loader';
import classes from './popup.module.css';

interface Props {
  /** The `popoverTarget` of the button that opens the popup. */
  id: string;
  wide?: boolean;
  children: ReactNode;
}

/** A panel under the header. The browser's own popover handles Escape, focus and clicks outside it. */
export function Popup({ id, wide, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = panel.current;
    const closeOnChoice = ({ target }: Event) => {
      if ((target as Element).closest('a, [data-closes-popup]')) element?.hidePopover();
    };
    element?.addEventListener('click', closeOnChoice);
    return () => element?.removeEventListener('click', closeOnChoice);
  }, []);

  return (
    <div
      ref={panel}
      id={id}
      popover="auto"
      className={wide ? classes.wide : classes.narrow}
      onToggle={({ newState }) => setOpen(newState === 'open')}
    >
      <Suspense fallback={<PageLoader height="8rem" />}>{isOpen && children}</Suspense>
    </div>
  );
}
