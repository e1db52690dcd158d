export { exportCourse, findExportable } from './export/export-course';
export { type ExportTarget, subfolderOf } from './export/folder';
export { termEntries } from './export/sale';
export { exportLibrary } from './library/export-library';
