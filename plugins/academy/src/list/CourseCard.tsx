import { Icon, LabelChip, useFormats, useRouteAddress } from '@dashloom/core';
import { Box, Card, LinearProgress, Link, Typography } from '@mui/material';
import forward from 'dashloom:icon/arrow_forward';
import done from 'dashloom:icon/check_circle-fill';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import type { CourseSummary } from '../api/generated';
import { MixedText } from '../MixedText';
import { useCategories } from '../useCategories';
import { useCourseFacts } from '../useCourseFacts';

export function CourseCard({ course }: { course: CourseSummary }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { id, slug, title, description, updated, activeStep: step, totalSteps: total, completed } = course;
  const address = useRouteAddress()('course', { courseId: id, courseHandle: slug }) ?? '/';
  const category = useCategories().find(({ value }) => value === course.category);
  const facts = useCourseFacts(course);
  const underWay =
    step > 0
      ? [t('progress.step', { step, total }), t('progress.continue')]
      : [t('progress.notStarted'), t('progress.start')];
  const [status, action] = completed ? [t('progress.completed'), t('progress.review')] : underWay;
  return (
    <Card
      component="li"
      sx={{
        position: 'relative',
        p: 2.5,
        display: 'flex',
        flexDirection: 'column',
        gap: 1,
        overflowWrap: 'anywhere',
        '&:hover': { borderColor: 'text.disabled' },
      }}
    >
      <Box sx={{ mb: 1, display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <LabelChip label={{ id: course.category, title: course.category, ...category }} />
        <Typography variant="body2" color="textSecondary">
          {facts}
        </Typography>
      </Box>
      <Typography variant="h3" component="h2">
        <Link
          component={RouterLink}
          to={address}
          color="inherit"
          underline="none"
          sx={{
            fontWeight: 'inherit',
            '&::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
          }}
        >
          <MixedText block>{title}</MixedText>
        </Link>
      </Typography>
      <Typography color="textSecondary" sx={{ flex: 1 }}>
        <MixedText block>{description}</MixedText>
      </Typography>
      <Typography variant="caption" color="textSecondary">
        {updated && t('updated', { date: formats.date(updated) })}
      </Typography>
      <LinearProgress
        variant="determinate"
        color={completed ? 'success' : 'primary'}
        value={completed ? 100 : (100 * step) / total}
        aria-label={t('progress.title')}
        aria-valuetext={status}
        sx={{ mt: 1, height: 6, borderRadius: 1, bgcolor: 'action.hover' }}
      />
      <Box sx={{ mt: 0.5, display: 'flex', alignItems: 'center', gap: 0.75 }}>
        {completed && <Icon icon={done} fontSize="small" color="success" />}
        <Typography variant="body2" sx={{ flex: 1 }}>
          {status}
        </Typography>
        <Typography color="primary" sx={{ fontWeight: 600 }}>
          {action}
        </Typography>
        <Icon icon={forward} mirrored fontSize="small" color="primary" />
      </Box>
    </Card>
  );
}
