import { Alert, Anchor, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAward } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { CertificationOffer, CertificationState } from '#shared/assessment/certificates/api';
import { discountLabel, insufficientCoins } from '#shared/assessment/certificates/rules';
import type { Pricing } from '#shared/commerce/orders/api';
import { t } from '#shared/text/messages';
import { CourseHeading } from '@/features/assessment/grading/course-heading';
import { certificatesPath, certificationPath, purchasePath } from '@/features/assessment/grading/paths';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { useCourse } from '@/features/learning/items/queries';
import { useMayOpen } from '@/lib/access';
import { config, serverTime } from '@/lib/config';
import { useMe } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { rich } from '@/lib/rich';
import { site } from '@/lib/site';
import { coinsTitle, formatCoins } from '@/lib/words';
import { Balance } from '@/ui/balance';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { TwoColumns } from '@/ui/two-columns';
import { Waiting } from '@/ui/waiting';
import { Confetti } from './confetti';
import { CertificationGate, NoCertification } from './gate';
import { Preview } from './preview';
import { Price } from './price';
import { TopUp } from './top-up';
import { useBuyCertification } from './use-buy-certification';

function Purchased({ course, id }: Pick<CertificationState, 'course'> & { id: string }) {
  const [showsTip, { close }] = useDisclosure(true);
  const title = site.features.coins ? t('Certificate Purchased') : t('Your test is ready');
  const text = t(
    'Certificate successfully added to your account! Take the test to acquire the certification.',
  );
  return (
    <Page title={title} width="narrow">
      <Confetti />
      <Message icon={IconAward} tone="teal" level={1} title={title} text={text}>
        <Button component={Link} to={certificationPath(course, id, 'test-instruction')} replace>
          {t('START TEST')}
        </Button>
        <Button component={Link} to={course.path} replace variant="default">
          {t("I'LL DO IT LATER")}
        </Button>
      </Message>
      {showsTip && (
        <Alert color="gray" withCloseButton closeButtonLabel={t('Dismiss')} onClose={close}>
          {rich('It waits for you under <link>My Certificates</link>.', {
            link: (name) => (
              <Anchor component={Link} to="/my-certificates" inherit c="inherit" underline="always">
                {name}
              </Anchor>
            ),
          })}
        </Alert>
      )}
    </Page>
  );
}

function Payment({ price, back, onBuy }: { price: number; back: string; onBuy: () => void }) {
  const balance = useMe().data?.coins;
  const isShort = balance !== undefined && balance < price;
  const [wantsMore, { open }] = useDisclosure();
  const addedCoins = useNavigationState<Pick<Pricing, 'plan'>>().plan?.coins;
  return (
    <Paper withBorder radius="lg" p="md">
      <Stack gap="sm">
        {addedCoins && (
          <Alert color="teal">
            {t('{count, number} {academy} {coins} added to your account', {
              count: addedCoins,
              academy: site.brand.name,
              coins: coinsTitle(),
            })}
          </Alert>
        )}
        <Group justify="space-between" mih={44}>
          <Text fw={600} c={isShort ? 'var(--mantine-color-error)' : undefined}>
            {rich('Your balance: {balance}', { balance: <Balance format={formatCoins} /> })}
          </Text>
          {config.payments && !isShort && !wantsMore && (
            <Button variant="default" px="sm" onClick={open}>
              {t('Top up')}
            </Button>
          )}
        </Group>
        {isShort && <Text size="sm">{t(insufficientCoins(site.brand.words))}</Text>}
        {config.payments && (isShort || wantsMore) && <TopUp next={back} />}
        <Button disabled={isShort} onClick={onBuy}>
          {t('GET CERTIFICATE')}
        </Button>
      </Stack>
    </Paper>
  );
}

/** Without coins, a certification is for those who can open all of its course. */
function Included({ course, onBuy }: { course: { id: string; path: string }; onBuy: () => void }) {
  const outline = useCourse(course.id).data;
  const paid = !!outline?.chapters.some(({ items }) => items.some((item) => item.paid));
  const outsideFuel = outline?.outsideFuel;
  if (useMayOpen({ id: course.id, paid, outsideFuel }))
    return (
      <Button disabled={!outline} onClick={onBuy}>
        {t('GET CERTIFICATE')}
      </Button>
    );
  return (
    <Button
      component={Link}
      to={site.features.fuel && !outsideFuel ? '/fuel' : course.path}
      state={{ refuel: true, next: purchasePath(course) }}
    >
      {t('See how to get the course')}
    </Button>
  );
}

function Offer({
  state,
  offer,
  price,
  onBuy,
}: {
  state: CertificationState;
  offer: CertificationOffer;
  price: number;
  onBuy: () => void;
}) {
  const [now] = useState(serverTime);
  const { course } = offer;
  return (
    <Page title={`${t('Certification')} | ${course.name}`}>
      <BreadcrumbTrail steps={[course, { name: t('Certification') }]} />
      <Title my="sm">{t('Certification')}</Title>
      <TwoColumns>
        <Stack>
          <CourseHeading course={course} details={[course.streamName, course.instructors[0]?.name]}>
            <Price coins={price} was={offer.price} />
            {state.retake && price > 0 && <Text size="sm">{discountLabel(state.retake.expiresAt, now)}</Text>}
          </CourseHeading>
          <Text size="sm">
            {t('Please note that you must pass a short test to earn the course certification.')}
          </Text>
          {price > 0 ? (
            <Payment price={price} back={purchasePath(course)} onBuy={onBuy} />
          ) : (
            <Included course={course} onBuy={onBuy} />
          )}
        </Stack>
        <Preview offer={offer} holder={state.lockedName} />
      </TwoColumns>
    </Page>
  );
}

function Purchase({ state }: { state: CertificationState }) {
  const { course, offer, pendingId, priceNow } = state;
  const buying = useBuyCertification(course.id);
  if (buying.isPending) return <Waiting title={t('Please Wait...')} text={t('Do not hit refresh or back')} />;
  if (buying.data) return <Purchased course={course} id={buying.data.certificationId} />;
  if (pendingId) return <Redirect to={certificationPath(course, pendingId, 'test-instruction')} />;
  if (!offer) return <NoCertification />;
  if (priceNow === undefined) return <Redirect to={certificatesPath(course)} />;
  return <Offer state={state} offer={offer} price={priceNow} onBuy={() => buying.mutate(priceNow)} />;
}

export default function PurchasePage() {
  return <CertificationGate>{(state) => <Purchase state={state} />}</CertificationGate>;
}
