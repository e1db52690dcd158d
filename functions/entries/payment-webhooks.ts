import { receiveRazorpay } from '../commerce/orders/webhooks/receive-razorpay';
import { serve } from '../platform/http/serve';

export const handler = serve([receiveRazorpay]);
