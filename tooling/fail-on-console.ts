import { format } from 'node:util';
import { afterAll, afterEach } from 'vitest';

const complaints: string[] = [];

for (const level of ['warn', 'error'] as const) {
  console[level] = (...parts: unknown[]): void => {
    complaints.push(`console.${level}: ${format(...parts)}`);
  };
}

function failOnComplaints(): void {
  if (complaints.length > 0) throw new Error(complaints.splice(0).join('\n'));
}

// Registered first, so it runs last and also hears what clean-up prints.
afterEach(failOnComplaints);
afterAll(failOnComplaints);
