import { IconBrandTelegram, IconBrandWhatsapp } from '@tabler/icons-react';
import { site } from '@/lib/site';

export const chatLinks = () =>
  [
    { label: 'WhatsApp', to: site.menu.whatsApp, icon: IconBrandWhatsapp },
    { label: 'Telegram', to: site.menu.telegram, icon: IconBrandTelegram },
  ].flatMap(({ to, ...link }) => (to ? { ...link, to } : []));
