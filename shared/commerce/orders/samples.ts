// What an academy on a laptop uses until its operator gives their own. Neither counts toward a launch.
export const SAMPLE_SELLER_NAME = 'Isotope Demo Learning (fictional)';
export const SANDBOX_KEY_ID = 'rzp_test_sandbox';
