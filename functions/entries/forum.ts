import { signOnToForum } from '../accounts/account/sign-on-to-forum';
import { serve } from '../platform/http/serve';

export const handler = serve([signOnToForum]);
