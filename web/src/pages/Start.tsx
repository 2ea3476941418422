export const Start = () => <main class="page">Fifth Strain</main>;
