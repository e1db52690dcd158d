import { handleCognitoTrigger } from '../accounts/auth/triggers';
import { lambda } from '../platform/runtime';

export const handler = lambda(handleCognitoTrigger);
