import archive from 'dashloom:icon/archive';
import reminders from 'dashloom:icon/notifications';
import active from 'dashloom:icon/sticky_note_2';

export const viewIcons = { active, reminders, archive };
