import { Dashboard } from '@/features/admin/dashboard/console';
import { WaitsPanel } from '@/features/teaching/doubts/staff/waits-panel';

export default function DashboardConsole() {
  return (
    <Dashboard>
      <WaitsPanel />
    </Dashboard>
  );
}
