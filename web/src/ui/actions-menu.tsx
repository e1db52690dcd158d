import { ActionIcon, Drawer, Menu, NavLink } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type Icon, IconDotsVertical } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { t } from '#shared/text/messages';
import { useAtLeast } from '@/lib/screen';

interface Props {
  /** What the actions apply to. */
  title: string;
  actions: { label: string; icon: Icon; run: () => void; disabled?: boolean }[];
}

function MoreButton(props: Omit<ComponentProps<'button'>, 'color'>) {
  return (
    <ActionIcon aria-label={t('More')} {...props}>
      <IconDotsVertical />
    </ActionIcon>
  );
}

function BottomSheet({ title, actions }: Props) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <MoreButton aria-haspopup="dialog" onClick={open} />
      <Drawer
        opened={opened}
        onClose={close}
        position="bottom"
        title={title}
        closeButtonProps={{ 'aria-label': t('Close'), size: 44, iconSize: 22 }}
        styles={{ content: { height: 'auto', borderRadius: '1rem 1rem 0 0' }, title: { fontWeight: 600 } }}
      >
        {actions.map(({ label, icon: Symbol, run, disabled }) => (
          <NavLink
            key={label}
            component="button"
            mih={48}
            label={label}
            disabled={disabled}
            aria-disabled={disabled}
            leftSection={<Symbol aria-hidden />}
            onClick={() => {
              close();
              if (!disabled) run();
            }}
          />
        ))}
      </Drawer>
    </>
  );
}

/** The three-dot menu: a sheet within the thumb's reach on a phone, and a popover elsewhere. */
export function ActionsMenu({ title, actions }: Props) {
  if (!useAtLeast('sm')) return <BottomSheet title={title} actions={actions} />;
  return (
    <Menu
      position="bottom-end"
      shadow="md"
      width={220}
      withinPortal={false}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>
        <MoreButton />
      </Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label, icon: Symbol, run, disabled }) => (
          <Menu.Item
            key={label}
            mih={44}
            disabled={disabled}
            leftSection={<Symbol size={20} aria-hidden />}
            onClick={run}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
