import type { SampleCourse } from './SampleCourse';

export const compose: SampleCourse = {
  id: 'jetpack-compose',
  title: 'Your first screen in Jetpack Compose',
  description: 'Describe an Android shopping list in Kotlin, and let state drive what is drawn.',
  category: 'android',
  length: 75,
  steps: [
    [
      'Describe the screen',
      'In Compose you write functions that say what the screen shows for some state. When the state changes, they run again, which is called recomposition.\n\nStart a project from the Empty Activity template in Android Studio.',
    ],
    [
      'A composable',
      'A function marked `@Composable` can call others like it. An activity shows one by calling it inside `setContent`.',
      '@Composable\nfun Item(name: String) {\n    Text(name)\n}',
    ],
    [
      'Preview it',
      'Android Studio draws a `@Preview` function without a device. Give it no parameters, and call your composable with sample data.',
      '@Preview(showBackground = true)\n@Composable\nfun ItemPreview() {\n    Item("Lemons")\n}',
    ],
    [
      'Rows and columns',
      '`Column` stacks its children, `Row` puts them side by side, and `Box` lays them over one another. A weight takes the room that is left.',
      'Row {\n    Text("Lemons", Modifier.weight(1f))\n    Text("4")\n}',
    ],
    [
      'Modifiers have an order',
      'Each modifier wraps those after it. Here the padding can be tapped too. Swap the two, and it cannot.',
      'Modifier\n    .clickable { onOpen() }\n    .padding(16.dp)',
    ],
    [
      'Remember state',
      'Compose redraws what reads a `mutableStateOf` value. `remember` keeps it between recompositions, and `rememberSaveable` through a rotation as well.',
      'var text by rememberSaveable { mutableStateOf("") }\nTextField(value = text, onValueChange = { text = it })',
    ],
    [
      'Hoist the state',
      'Pass a value down and an event up. The composable then holds no state, and is easy to reuse and to test.',
      '@Composable\nfun Bought(checked: Boolean, onChange: (Boolean) -> Unit) {\n    Checkbox(checked = checked, onCheckedChange = onChange)\n}',
    ],
    [
      'Long lists',
      '`LazyColumn` composes only the items in or near view. A stable key keeps each item’s state with it when the list is reordered.',
      'LazyColumn {\n    items(groceries, key = { it.id }) { Item(it.name) }\n}',
    ],
    [
      'Use a view model',
      'A `ViewModel` outlives a rotation, so the screen’s data belongs there. Expose it as a `StateFlow`, and collect it only while the screen is visible.',
      'val groceries by viewModel.groceries.collectAsStateWithLifecycle()',
    ],
    [
      'Side effects',
      'A composable may run many times, so its body should start no work. `LaunchedEffect` runs a coroutine, restarts it when its key changes, and cancels it on leaving.',
      'LaunchedEffect(message) {\n    snackbarHostState.showSnackbar(message)\n}',
    ],
    [
      'Test it',
      'Tests find elements through the same semantics that TalkBack reads. Give each icon button a `contentDescription`, and both can use it.',
      'rule.setContent { Item("Lemons") }\nrule.onNodeWithText("Lemons").assertIsDisplayed()',
    ],
  ],
};
