import type { QueryResult } from '@dashloom/core';
import { useParams } from 'react-router-dom';
import type { ProjectDashboard } from '../api/generated';
import { useQuery } from '../hooks';

/** The project that the address names, or else the first. */
export function useProjectDashboard(): QueryResult<ProjectDashboard> {
  const { projectId } = useParams();
  return useQuery('projectWidgets', { query: { projectId } }, { keepPrevious: true });
}
