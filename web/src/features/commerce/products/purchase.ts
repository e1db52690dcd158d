import { useNavigate, useSearchParams } from 'react-router-dom';
import { BUNDLE_ID } from '#shared/commerce/products/ids';
import { COURSE_ID } from '#shared/content/catalog/ids';
import { coursePath } from '#shared/content/catalog/paths';
import { safeRedirectPath } from '#shared/site-path';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { useAuthPrompt } from '@/lib/use-auth-prompt';

/** What is being bought. It is held in the URL, so that it survives a login, a reload and a pasted link. */
export interface Purchase {
  planId: string;
  /** Where to go once it is paid for. */
  next?: string;
}

const isCoinPack = (planId: string) => planId.startsWith('coins');

export const isProduct = (planId: string) => COURSE_ID.test(planId) || BUNDLE_ID.test(planId);

export const isFuelPlan = (planId: string) => !isCoinPack(planId) && !isProduct(planId);

/** A course's page corrects the name in its address, so any will do. */
export const productPath = ({ id, name = 'course' }: { id: string; name?: string }) =>
  BUNDLE_ID.test(id) ? `/bundles/${id}` : coursePath({ id, name });

export function storePathOf(planId: string) {
  if (isProduct(planId)) return productPath({ id: planId });
  return isCoinPack(planId) ? '/coins' : '/fuel';
}

export const stepPath = (step: '/address' | '/payment', { planId, next }: Purchase) =>
  `${step}?${new URLSearchParams({ plan: planId, ...(next && { next }) }).toString()}`;

export function usePurchase(): Purchase | undefined {
  const [query] = useSearchParams();
  const { plan } = useNavigationState<{ plan: { id: string } }>();
  const [planId, next] = [query.get('plan') ?? plan?.id, query.get('next')];
  return planId ? { planId, next: next ? safeRedirectPath(next) : undefined } : undefined;
}

/** Starts buying a plan, by way of a login if need be. */
export function useChoosePlan() {
  const signedIn = !!useUserId();
  const navigate = useNavigate();
  const { prompt } = useAuthPrompt();
  const arrival = useNavigationState<{ next: string }>();
  return (planId: string, next = arrival.next) => {
    const path = stepPath('/address', { planId, next });
    if (signedIn) void navigate(path);
    else prompt('login', path);
  };
}
