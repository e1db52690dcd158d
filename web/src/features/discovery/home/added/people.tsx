import { Text } from '@mantine/core';
import type { AddedSectionOf } from '#shared/discovery/site/home';
import { Portrait } from '@/ui/portrait';
import { Strip } from '../strip';
import classes from './cards.module.css';

function Name({ name, detail }: { name: string; detail?: string }) {
  return (
    <div>
      <Text size="sm" fw={600}>
        {name}
      </Text>
      <Text size="xs" c="dimmed">
        {detail}
      </Text>
    </div>
  );
}

export function Results({ title, items }: AddedSectionOf<'results'>) {
  return (
    <Strip title={title} cards="narrow" hasNoLinks>
      {items.map((student, at) => (
        <div key={at} className={classes.result}>
          <Portrait {...student} size={80} />
          <strong>{student.result}</strong>
          <Name {...student} />
        </div>
      ))}
    </Strip>
  );
}

export function Testimonials({ title, items }: AddedSectionOf<'testimonials'>) {
  return (
    <Strip title={title} cards="wide" hasNoLinks>
      {items.map((student, at) => (
        <figure key={at} className={classes.testimonial}>
          <blockquote>{student.quote}</blockquote>
          <figcaption>
            <Portrait {...student} size={44} />
            <Name {...student} />
          </figcaption>
        </figure>
      ))}
    </Strip>
  );
}
