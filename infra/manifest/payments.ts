import type { SettingName } from '#functions/platform/settings';
import { ordersApi } from '#shared/commerce/orders/api';
import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import { financeApi } from '#shared/finance/api';
import { offlineSalesApi } from '#shared/finance/offline-sales-api';
import { financePaymentsApi } from '#shared/finance/payments-api';
import { files, readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec, TaskNeeds } from './spec';

export const FULFILMENT_SETTINGS: SettingName[] = ['RAZORPAY_KEY_ID', 'STAGE'];

export const PAYMENT_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'orders',
    api: [ordersApi],
    grants: [
      readTable,
      writeTable,
      files('invoices/', 'read'),
      readParameter('site-url'),
      readParameter('razorpay-key-secret'),
    ],
    settings: [...FULFILMENT_SETTINGS, 'RAZORPAY_URL', 'BRAND_NAME', 'SELLER', 'TESTERS'],
  },
  {
    name: 'payment-webhooks',
    api: [webhooksApi],
    grants: [
      readTable,
      writeTable,
      readParameter('razorpay-webhook-secret'),
      readParameter('razorpay-previous-webhook-secret'),
    ],
    settings: FULFILMENT_SETTINGS,
  },
  {
    name: 'order-sweep',
    everyMinutes: 2,
    grants: [readTable, writeTable, readParameter('razorpay-key-secret')],
    settings: [...FULFILMENT_SETTINGS, 'RAZORPAY_URL'],
    memoryMb: 512,
    timeoutSeconds: 100,
  },
  {
    name: 'payment-watch',
    everyMinutes: 60,
    grants: [readTable, writeTable],
    settings: FULFILMENT_SETTINGS,
    memoryMb: 512,
  },
  {
    name: 'finance',
    api: [financeApi, financePaymentsApi, offlineSalesApi],
    grants: [
      readTable,
      writeTable,
      files('invoices/', 'read', 'list'),
      files('finance/', 'read', 'write'),
      files('uploads/finance/', 'read', 'write', 'list'),
      readParameter('razorpay-key-secret'),
    ],
    settings: [...FULFILMENT_SETTINGS, 'RAZORPAY_URL', 'SELLER'],
    timeoutSeconds: 29,
  },
];

export const PAYMENT_TASK_NEEDS: TaskNeeds = {
  grants: [
    files('invoices/', 'read', 'write', 'list'),
    files('poster/site/', 'read'),
    files('finance/', 'read', 'write'),
    files('uploads/finance/', 'write'),
    readParameter('razorpay-key-secret'),
  ],
  settings: ['RAZORPAY_KEY_ID', 'RAZORPAY_URL'],
};
