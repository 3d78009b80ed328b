import {
  ActionButton,
  BackLink,
  PageLayout,
  proseStyles,
  SafeHtml,
  useKeys,
  useListAddress,
  useRouteAddress,
} from '@dashloom/core';
import { Box, LinearProgress, Typography, useTheme } from '@mui/material';
import pencil from 'dashloom:icon/edit';
import restart from 'dashloom:icon/restart_alt';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { CourseDetail } from '../api/generated';
import { isolateRuns } from '../leftToRightRuns';
import { lessonStyles } from '../lessonStyles';
import { MixedText } from '../MixedText';
import { StepList } from '../StepList';
import { useCourseFacts } from '../useCourseFacts';
import { StepButtons } from './StepButtons';
import { useProgress } from './useProgress';
import { useSwipe } from './useSwipe';

export function Player({ course }: { course: CourseDetail }): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const addressOf = useRouteAddress();
  const courses = useListAddress(addressOf('courses'));
  const editor = addressOf('editor', { courseId: course.id });
  const facts = useCourseFacts(course);
  const place = useProgress(course);
  const { step, goTo } = place;
  const total = course.totalSteps;
  const { id, title = '', content = '' } = course.steps[step - 1] ?? {};

  const rightwards = useTheme().direction === 'rtl' ? -1 : 1;
  useKeys({ ArrowRight: () => goTo(step + rightwards), ArrowLeft: () => goTo(step - rightwards) });
  const swipe = useSwipe((towards) => goTo(towards === 'left' ? step + rightwards : step - rightwards));

  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={<MixedText>{course.title}</MixedText>}
      subtitle={
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2 }}>
          <BackLink to={courses} title={t('allCourses')} />
          {facts}
        </Box>
      }
      sidebar={{
        label: t('fields.steps'),
        width: 264,
        content: <StepList steps={course.steps} current={step} onChoose={goTo} />,
      }}
      actions={
        <>
          <ActionButton
            label={t('player.restart')}
            icon={restart}
            disabled={step === 1 && !course.completed}
            onClick={() => void place.restart()}
          />
          {editor && <ActionButton label={t('edit')} icon={pencil} onClick={() => void navigate(editor)} />}
        </>
      }
    >
      <LinearProgress
        variant="determinate"
        value={(100 * step) / total}
        aria-label={t('progress.title')}
        sx={{ flex: 'none', bgcolor: 'action.hover' }}
      />
      <Box aria-live="polite" sx={{ flex: 1, minHeight: 0 }}>
        {/* The key starts each step at its top. */}
        <Box
          key={id}
          component="article"
          tabIndex={0}
          {...swipe}
          sx={{
            height: '100%',
            overflowY: 'auto',
            px: 3,
            py: { xs: 3, sm: 6 },
            outlineOffset: -2,
            '&, & div': { touchAction: 'pan-y pinch-zoom' },
          }}
        >
          <Box sx={{ maxWidth: 680, mx: 'auto' }}>
            <Typography variant="overline" component="p" color="primary">
              {t('progress.step', { step, total })}
            </Typography>
            <Typography variant="h1" component="h2" sx={{ mt: 0.5, mb: 2, overflowWrap: 'anywhere' }}>
              <MixedText block>{title}</MixedText>
            </Typography>
            <Box sx={[proseStyles, lessonStyles]}>
              <SafeHtml html={isolateRuns(content)} />
            </Box>
          </Box>
        </Box>
      </Box>
      <StepButtons place={place} total={total} />
    </PageLayout>
  );
}
