import { accountApi } from '#shared/accounts/account/api';
import { handle } from '../../platform/http/handle';
import { findAddress } from './store';

export const getAddress = handle(accountApi.getAddress, async ({ user }) => ({
  address: (await findAddress(user.id)) ?? null,
}));
