import type { PersonalData } from '../../platform/personal-data';

export const academyExportData: PersonalData = { impersonal: ['academyExport'] };
