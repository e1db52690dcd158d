import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import classes from './prose.module.css';

/** Shows what `renderProse` made. A link within the site opens without a reload. */
export function Prose({ html }: { html: string }) {
  const navigate = useNavigate();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow(event: MouseEvent) {
      const path = (event.target as Element).closest('a[href^="/"]')?.getAttribute('href');
      if (!path || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      void navigate(path);
    }
    const element = box.current;
    element?.addEventListener('click', follow);
    return () => element?.removeEventListener('click', follow);
  }, [navigate]);
  // oxlint-disable-next-line react/no-danger -- `renderProse` escapes all that the author wrote.
  return <div ref={box} className={classes.prose} dangerouslySetInnerHTML={{ __html: html }} />;
}
