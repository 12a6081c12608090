// Apart from audit-file.ts, so that the first screen can tell such a file without loading its reader.

export const AUDIT_FILE_EXTENSION = '.intact';
export const AUDIT_FILE_TYPE = 'application/vnd.intact+zip';

export const isAuditFileName = (name: string): boolean => name.toLowerCase().endsWith(AUDIT_FILE_EXTENSION);
