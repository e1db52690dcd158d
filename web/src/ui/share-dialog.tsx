import { ActionIcon, Button, Checkbox, Group, Stack, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import {
  IconBrandFacebook,
  IconBrandLinkedin,
  IconBrandWhatsapp,
  IconBrandX,
  IconMail,
} from '@tabler/icons-react';
import { type MouseEvent, useState } from 'react';
import { msg, t } from '#shared/text/messages';
import { formatClockTime } from '@/lib/format';
import { Dialog } from './dialog';

const POPUP = 'popup,noopener,width=600,height=600';

/** `url` and `text` are already URL-encoded. */
const NETWORKS = [
  {
    name: 'WhatsApp',
    Symbol: IconBrandWhatsapp,
    link: (url: string, text: string) => `https://wa.me/?text=${text}%20${url}`,
  },
  {
    name: 'Facebook',
    Symbol: IconBrandFacebook,
    link: (url: string) => `https://www.facebook.com/sharer/sharer.php?u=${url}`,
  },
  {
    name: 'Twitter',
    Symbol: IconBrandX,
    link: (url: string, text: string) => `https://twitter.com/intent/tweet?url=${url}&text=${text}`,
  },
  {
    name: 'LinkedIn',
    Symbol: IconBrandLinkedin,
    link: (url: string) => `https://www.linkedin.com/sharing/share-offsite/?url=${url}`,
  },
  {
    name: msg('email'),
    Symbol: IconMail,
    link: (url: string, text: string) => `mailto:?subject=${text}&body=${url}`,
  },
];

function openPopup(event: MouseEvent<HTMLAnchorElement>) {
  const { href, protocol } = event.currentTarget;
  if (protocol === 'mailto:') return;
  event.preventDefault();
  open(href, '_blank', POPUP);
}

export function ShareLinks({ url, title }: { url: string; title: string }) {
  return (
    <Group gap="xs">
      {NETWORKS.map(({ name, Symbol, link }) => (
        <ActionIcon
          key={name}
          component="a"
          href={link(encodeURIComponent(url), encodeURIComponent(title))}
          onClick={openPopup}
          variant="default"
          aria-label={t('Share by {name}', { name: t(name) })}
          title={t(name)}
        >
          <Symbol />
        </ActionIcon>
      ))}
    </Group>
  );
}

interface Props {
  path: string;
  title: string;
  /** A time in a lecture that the link may start at. */
  atSeconds?: number;
  onClose: () => void;
}

export function ShareDialog({ path, title, atSeconds = 0, onClose }: Props) {
  const [fromHere, setFromHere] = useState(false);
  const clipboard = useClipboard();
  const moment = Math.floor(atSeconds);
  const url = location.origin + path + (fromHere ? `#t=${moment}` : '');
  return (
    <Dialog title={t('Share')} onClose={onClose}>
      <Stack>
        <ShareLinks url={url} title={title} />
        <Group wrap="nowrap" gap="xs" align="start">
          <TextInput
            aria-label={t('Link')}
            flex={1}
            readOnly
            value={url}
            error={clipboard.error && t('Select the link and copy it yourself.')}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button
            w={92}
            px={0}
            data-autofocus
            color={clipboard.copied ? 'teal' : undefined}
            onClick={() => clipboard.copy(url)}
          >
            {clipboard.copied ? t('COPIED') : t('COPY')}
          </Button>
        </Group>
        {moment > 0 && (
          <Checkbox
            size="md"
            label={t('Start at {time}', { time: formatClockTime(moment) })}
            checked={fromHere}
            onChange={() => setFromHere(!fromHere)}
          />
        )}
      </Stack>
    </Dialog>
  );
}
